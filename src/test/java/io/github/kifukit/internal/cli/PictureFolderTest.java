package io.github.kifukit.internal.cli;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PictureFolderTest extends CommandFixture {
  @BeforeEach
  void putGames() throws IOException {
    put("in/a.sgf", "(;SZ[9];B[aa]N[../up](;W[bb]N[same])(;W[cc]N[same]))(;SZ[9];B[ee])");
    put("in/sub/c.ki2u", "▲７六歩\n&第1図\n△３四歩\n");
  }

  @Test
  void eachGameGetsAPictureAndNoneIsReplaced() throws IOException {
    assertThat(kifu("show ~in --to svg -o ~out")).isEqualTo(0);
    assertThat(files("out")).containsExactly("a-1.svg", "a-2.svg", "sub/c.svg");
    assertThat(get("out/a-2.svg")).contains("Move 1: black E5");
    assertThat(kifu("show ~in --move 0 --to svg -o ~out")).isEqualTo(1);
    assertThat(get("out/a-2.svg")).contains("Move 1: black E5");
  }

  @Test
  void eachBookmarkGetsAPictureWithAHarmlessName() throws IOException {
    assertThat(kifu("show ~in --bookmarks --to svg -o ~out")).isEqualTo(0);
    assertThat(files("out"))
        .containsExactly("a-1-1-.._up.svg", "a-1-2-same.svg", "a-1-3-same.svg", "sub/c-1-第1図.svg");
    assertThat(get("out/a-1-3-same.svg")).contains("Move 2: white C7");
    assertThat(get("out/sub/c-1-第1図.svg")).contains("1手目");
    assertThat(err).contains("1 left out");
  }

  @Test
  void aGameThatLacksTheMoveFailsAlone() throws IOException {
    assertThat(kifu("show ~in --move 2 --to svg -o ~out")).isEqualTo(1);
    assertThat(files("out")).containsExactly("a-1.svg", "sub/c.svg");
  }

  @Test
  void optionsThatWouldDoNothingAreRefused() {
    assertThat(kifu("show ~in/a.sgf --bookmarks")).isEqualTo(2);
    assertThat(kifu("show ~in/a.sgf --to png")).isEqualTo(2);
    assertThat(kifu("show ~in/a.sgf --to png -o ~a.gif")).isEqualTo(2);
    assertThat(kifu("show ~in/a.sgf --delay 2 -o ~a.png")).isEqualTo(2);
    assertThat(kifu("show ~in --to sfen -o ~out")).isEqualTo(2);
  }
}
