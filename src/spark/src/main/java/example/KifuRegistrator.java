package example;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.serializers.JavaSerializer;
import io.github.kifukit.KifuReader;
import io.github.kifukit.KifuWriter;
import io.github.kifukit.game.Move;
import io.github.kifukit.record.Ending;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.shogi.Position;
import java.util.List;
import org.apache.spark.serializer.KryoRegistrator;

/** Has Kryo use kifukit's Java serialisation. Name this class in {@code spark.kryo.registrator}. */
public final class KifuRegistrator implements KryoRegistrator {
  private static final List<Class<?>> TYPES =
      List.of(
          GameRecord.class,
          Move.class,
          Position.class,
          Ending.class,
          KifuReader.class,
          KifuWriter.class);

  @Override
  public void registerClasses(Kryo kryo) {
    TYPES.forEach(type -> kryo.addDefaultSerializer(type, JavaSerializer.class));
  }
}
