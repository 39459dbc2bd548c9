package io.github.kifukit.vocabulary;

import io.github.kifukit.property.Property;
import io.github.kifukit.property.Values;
import io.github.kifukit.record.Field;
import io.github.kifukit.record.GameInfo;
import io.github.kifukit.record.Header;
import io.github.kifukit.record.TimeControl;
import io.github.kifukit.record.internal.Dialect;
import io.github.kifukit.record.internal.Komi;
import io.github.kifukit.record.internal.TimeControls;
import java.util.Optional;

/** What SGF, and the servers and programs that write it, mean by their game information. */
public enum SgfDialect implements Dialect {
  DIALECT;

  /** Only the standard ids count here: outside the root, TE and KO are about the move. */
  @Override
  public Optional<Header> headerIn(Property property) {
    Field field = SgfHeaders.KEYS.fieldOf(property.id());
    return field != Field.OTHER
            && field != Field.FILE
            && SgfHeaders.KEYS.keyFor(Header.of(field, "")).equals(property.id())
        ? Optional.of(new Header(field, property.id(), property.value()))
        : Optional.empty();
  }

  /** KM wins over the KO of Sekiyou and some servers, wherever it stands. */
  @Override
  public Optional<Double> komi(GameInfo info) {
    return info.get("KM").flatMap(Komi::parse).or(() -> Dialect.super.komi(info));
  }

  /** TM counts bare seconds, in shogi too. */
  @Override
  public Optional<TimeControl> timeControl(GameInfo info) {
    return info.get("TM").isPresent()
        ? TimeControls.inSeconds(info)
        : Dialect.super.timeControl(info);
  }

  @Override
  public boolean hasViewsByCorners(GameInfo info) {
    return info.get("FF").flatMap(Values::number).orElse(4) < 4;
  }
}
