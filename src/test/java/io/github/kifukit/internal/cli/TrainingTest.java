package io.github.kifukit.internal.cli;

import static com.google.common.truth.Truth.assertThat;

import org.junit.jupiter.api.Test;

class TrainingTest {
  /** The launcher hides a failure here, which would only show as a slow start. */
  @Test
  void everyCommandOfTheTrialRunWorks() {
    assertThat(Training.run("testdata")).isEqualTo(Main.DONE);
  }
}
