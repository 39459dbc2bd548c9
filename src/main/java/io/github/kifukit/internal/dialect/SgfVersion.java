package io.github.kifukit.internal.dialect;

import io.github.kifukit.internal.dialect.SgfProperties.Definition;
import io.github.kifukit.internal.dialect.SgfProperties.Scope;
import io.github.kifukit.property.Property;
import io.github.kifukit.record.GameRecord;
import io.github.kifukit.record.Header;
import io.github.kifukit.record.Node;
import io.github.kifukit.record.Walk;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** What FF[4] forbids and earlier versions allowed. */
public final class SgfVersion {
  private static final String REAL = "[-+]?\\d+(?:\\.\\d+)?";
  private static final String MONTH_AND_DAY =
      "(?:-(?:0[1-9]|1[0-2])(?:-(?:0[1-9]|[12]\\d|3[01]))?)?";

  /** The game information that was free text before. */
  private static final Map<String, Pattern> FORMS =
      Map.of(
          "KM",
          Pattern.compile(REAL),
          "TM",
          Pattern.compile(REAL),
          "RE",
          Pattern.compile("0|Draw|Void|\\?|[BW]\\+(?:\\d+(?:\\.\\d+)?|R|Resign|T|Time|F|Forfeit)?"),
          "DT",
          Pattern.compile(
              "\\d{4}%1$s(?:,(?:\\d{4}%1$s|\\d\\d(?:-\\d\\d)?)){0,200}".formatted(MONTH_AND_DAY)));

  private SgfVersion() {}

  /** Whether game information has the form that FF[4] prescribes for its id, if there is one. */
  public static boolean isStandard(String id, String value) {
    Pattern form = FORMS.get(id);
    return form == null || form.matcher(value).matches();
  }

  /** Whether calling a record FF[4] turns nothing into an error that is none in FF[1]. */
  public static boolean mayClaimFf4(GameRecord record) {
    boolean hasInfo = false;
    for (Header header : record.info().headers()) {
      if (!isStandard(header.key(), header.value())) {
        return false;
      }
      hasInfo |= SgfProperties.is(header.key(), Scope.GAME_INFO);
    }
    for (Walk walk = record.walk(); walk.hasNext(); ) {
      Node node = walk.next();
      if (node.isAnnotated() && !keepsToFf4(node, hasInfo)) {
        return false;
      }
    }
    return true;
  }

  private static boolean keepsToFf4(Node node, boolean rootHasInfo) {
    List<Property> properties = node.properties();
    boolean hasMove = node.move().isPresent();
    boolean hasSetUp = false;
    for (Property property : properties) {
      String id = property.id();
      Definition definition = SgfProperties.of(id);
      Scope scope = definition == null ? Scope.ANY : definition.scope();
      if ((scope == Scope.GAME_INFO && (rootHasInfo || !isStandard(id, property.value())))
          || (id.equals("BM") && !Property.valuesOf(properties, "TE").isEmpty())) {
        return false;
      }
      hasMove |= scope == Scope.MOVE;
      hasSetUp |= scope == Scope.SETUP;
    }
    return !(hasMove && hasSetUp);
  }
}
