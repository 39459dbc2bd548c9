package io.github.kifukit.render;

import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.MustacheException;
import com.samskivert.mustache.Template;
import io.github.kifukit.internal.draw.SafeXml;
import io.github.kifukit.internal.fields.View;
import io.github.kifukit.internal.fields.template.Independent;
import io.github.kifukit.internal.text.Terminal;
import io.github.kifukit.internal.write.Digits;
import io.github.kifukit.internal.write.Output;
import io.github.kifukit.property.Values;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringReader;
import java.io.Writer;
import java.nio.CharBuffer;
import java.util.AbstractMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Runs a template on JMustache, which is set up to see the fields of a view and nothing else. */
final class Engine {
  private final TemplateFiles files;
  private final Template compiled;
  private final LongTexts longTexts;

  Engine(TemplateFiles files, Escaping escaping) {
    this.files = files;
    compiled =
        Mustache.compiler()
            .withCollector(new ViewsOnly())
            .withFormatter(Engine::format)
            .withEscaper(new Escaper(escaping))
            .withLoader(name -> new StringReader(files.partial(name).text()))
            .nullValue("")
            .strictSections(true)
            .compile(files.main.text());
    longTexts = LongTexts.of(compiled);
  }

  void run(View<?> view, Consumer<String> out) {
    WholeLines lines = new WholeLines(out);
    execute(view, lines);
    lines.close();
  }

  /** Writes UTF-8. */
  void write(View<?> view, OutputStream out) throws IOException {
    Output.utf8(bytes -> execute(view, new Utf8Writer(bytes, longTexts)), out);
  }

  private void execute(View<?> view, Sink out) {
    try {
      compiled.execute(view, out);
    } catch (MustacheException.Context e) {
      if (e.getCause() instanceof RuntimeException notTheTemplates) {
        throw notTheTemplates;
      }
      throw unknownField(e.key, e.lineNo);
    } catch (StackOverflowError e) {
      throw files.main.errorAt(
          Pattern.compile("\\{\\{[><]"), "the partials include each other too deeply");
    }
  }

  private TemplateException unknownField(String name, int line) {
    String message = "there is no field " + Terminal.quote(name) + " here";
    Pattern tag = Pattern.compile("\\{\\{[{&#^]?\\s*" + Pattern.quote(name) + "[.\\s}]");
    return files.all().stream()
        .flatMap(file -> file.errorAt(line, tag, message).stream())
        .findFirst()
        .or(() -> files.main.errorAt(line, Pattern.compile(Pattern.quote(name)), message))
        .orElseGet(() -> files.main.errorAt(0, message));
  }

  /** A list is written with blanks between its items, and most groups of fields as nothing. */
  private static CharSequence format(Object value) {
    if (value instanceof String text) {
      return text;
    }
    if (value instanceof Integer count && count >= 0) {
      return Digits.plain(count);
    }
    if (value instanceof SafeXml xml) {
      return new Utf8Writer.AsText(xml);
    }
    if (value instanceof View<?> view) {
      return view.text();
    }
    if (value instanceof List<?> items) {
      return format(items);
    }
    if (value instanceof Map<?, ?> || value instanceof OnAllCores) {
      return "";
    }
    String text = value instanceof Double number ? Values.plain(number) : value.toString();
    // Its type tells the escaper that this is a number, whose minus sign starts no formula.
    return value instanceof Number ? CharBuffer.wrap(text) : text;
  }

  private static String format(List<?> items) {
    String[] texts = new String[items.size()];
    for (int i = 0; i < texts.length; i++) {
      texts[i] = format(items.get(i)).toString();
    }
    return texts.length == 1 ? texts[0] : String.join(" ", texts);
  }

  /** Runs a section on a few views at once, and writes their texts in order. */
  private record OnAllCores(Independent views) implements Mustache.Lambda {
    private static final int AT_ONCE = 8 * Runtime.getRuntime().availableProcessors();

    @Override
    public void execute(Template.Fragment section, Writer out) {
      if (views.count() == 1) {
        section.execute(views.view().apply(0), out);
        return;
      }
      for (int from = 0; from < views.count(); from += AT_ONCE) {
        IntStream.range(from, Math.min(from + AT_ONCE, views.count()))
            .parallel()
            .mapToObj(i -> prepare(section, i, (Sink) out))
            .toList()
            .forEach(Runnable::run);
      }
    }

    private Runnable prepare(Template.Fragment section, int index, Sink out) {
      Consumer<Sink> part = sink -> section.execute(views.view().apply(index), sink);
      return views.isLarge().test(index) ? () -> part.accept(out) : out.prepare(part);
    }
  }

  private record Escaper(Escaping escaping) implements Mustache.Escaper {
    @Override
    public String escape(String text) {
      return escaping.escape(text);
    }

    @Override
    public CharSequence escape(CharSequence text) {
      if (text instanceof String plain) {
        return escape(plain);
      }
      boolean isSafe =
          text instanceof CharBuffer || (text instanceof Utf8Writer.AsText && escaping.takesSvg());
      return isSafe ? text : escape(text.toString());
    }
  }

  /** JMustache's own collector would let a template call any method by reflection. */
  private static final class ViewsOnly implements Mustache.Collector {
    private static final Mustache.VariableFetcher FETCHER = ViewsOnly::fetch;

    @Override
    public @Nullable Iterator<?> toIterator(Object value) {
      return !isSingle(value) && value instanceof List<?> items ? items.iterator() : null;
    }

    /** Ruling out a class takes one comparison, and ruling out an interface takes a search. */
    private static boolean isSingle(Object value) {
      return value instanceof String || value instanceof View<?> || value instanceof Boolean;
    }

    @Override
    public Mustache.VariableFetcher createFetcher(Object context, String name) {
      return FETCHER;
    }

    /**
     * Null ends the search for a name. It stands for no value, for no text, and for a missing key.
     */
    private static @Nullable Object fetch(Object context, String name) {
      Object value = Template.NO_FETCHER_FOUND;
      if (context instanceof View<?> view) {
        value = view.getOrElse(name, Template.NO_FETCHER_FOUND);
      } else if (!isSingle(context) && context instanceof Map<?, ?> map) {
        value = map.get(name);
      }
      if (value instanceof Independent views) {
        return new OnAllCores(views);
      }
      return value instanceof String text && text.isEmpty() ? null : value;
    }

    @Override
    public <K, V> Map<K, V> createFetcherCache() {
      // One fetcher serves every name, so this cache needs no search and holds nothing.
      return new AbstractMap<>() {
        @Override
        @SuppressWarnings("unchecked") // JMustache keeps only fetchers here.
        public V get(Object key) {
          return (V) FETCHER;
        }

        @Override
        public V put(K key, V fetcher) {
          return fetcher;
        }

        @Override
        public Set<Map.Entry<K, V>> entrySet() {
          return Set.of();
        }
      };
    }
  }
}
