package io.github.kifukit.internal.fields.template;

import io.github.kifukit.internal.draw.Drawing;
import io.github.kifukit.internal.draw.GoFigure;
import org.jspecify.annotations.Nullable;

/** Keeps a game's latest figure of Go, since a template asks for its picture and then its notes. */
final class LastFigure {
  private record Made(TemplateNode step, Drawing drawing, GoFigure figure) {}

  private @Nullable Made last;

  @SuppressWarnings("ReferenceEquality") // An equal drawing only costs the work again.
  GoFigure at(TemplateNode step, Drawing drawing) {
    if (last == null || last.step != step || last.drawing != drawing) {
      last = new Made(step, drawing, new GoFigure(step.cursor(), drawing));
    }
    return last.figure;
  }
}
