package org.recurve.trajectory.chapter;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.recurve.api.DataFile;
import org.recurve.api.InputException;
import org.recurve.api.Problem;
import org.recurve.api.Settings;
import org.recurve.engine.Catalog;

class TargetOrFileTest {
    @ParameterizedTest
    @CsvSource({"rhythm, target.shape=circle", "motion, target.formula=x = t"})
    void aDataFileIsNeverPassedOverInSilence(String task, String target, @TempDir Path folder) throws IOException {
        DataFile file = new DataFile(DataFile.TRAIN, Files.writeString(folder.resolve("path.csv"), "t,x\n0,0\n1,1\n"));
        assertThatThrownBy(() -> Catalog.installed().open(Problem.of(task, Settings.of(target), file)))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("has both");
    }
}
