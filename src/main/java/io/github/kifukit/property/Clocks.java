package io.github.kifukit.property;

import io.github.kifukit.game.Color;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** What a node says of the players' clocks. */
public final class Clocks {
  private final List<Property> properties;

  /** Reads from a node's properties. */
  public Clocks(List<Property> properties) {
    this.properties = properties;
  }

  /** Returns the time that a side has left: {@code BL}, {@code WL}. */
  public Optional<Duration> timeLeft(Color color) {
    return Property.first(properties, color.letter() + "L").flatMap(Values::seconds);
  }

  /** Returns the moves or periods that a side has left in overtime: {@code OB}, {@code OW}. */
  public Optional<Integer> overtimeLeft(Color color) {
    return Property.first(properties, "O" + color.letter()).flatMap(Values::number);
  }

  /** Returns the time that the move took: the first number of Sekiyou's {@code TL}. */
  public Optional<Duration> used() {
    return moveTime(0);
  }

  /** Returns the time lost on the network: the second number of Sekiyou's {@code TL}. */
  public Optional<Duration> lag() {
    return moveTime(1);
  }

  private Optional<Duration> moveTime(int index) {
    List<String> parts = Values.commaList(Property.valuesOf(properties, "TL"));
    return parts.size() == 2
        ? Values.seconds(parts.get(index)).filter(time -> !time.isNegative())
        : Optional.empty();
  }
}
