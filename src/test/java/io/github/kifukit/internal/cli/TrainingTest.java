package io.github.kifukit.internal.cli;

import static com.google.common.truth.Truth.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TrainingTest {
  /** The launcher hides a failure here, which would only show as a slow start. */
  @Test
  void everyCommandOfTheTrialRunWorks(@TempDir Path scratch) {
    assertThat(Training.run("testdata", scratch.toString())).isEqualTo(Main.DONE);
  }
}
