package org.recurve.project;

import java.nio.file.Path;

/** A project's or a run's folder. Two are equal if they are the same place, however their paths were written. */
public abstract sealed class Folder permits Project, Run {
    final Path folder;
    private final Path location;

    Folder(Path folder) {
        this.folder = folder.toString().isEmpty() ? Path.of(".") : folder;
        this.location = folder.toAbsolutePath().normalize();
    }

    /** Returns its path, as it was given. */
    public final Path folder() {
        return folder;
    }

    /** Returns the folder's own name, also where it was given as {@code .} or {@code ..}. */
    final String folderName() {
        return String.valueOf(location.getFileName());
    }

    @Override
    public final boolean equals(Object other) {
        return other instanceof Folder that && location.equals(that.location);
    }

    @Override
    public final int hashCode() {
        return location.hashCode();
    }

    @Override
    public final String toString() {
        return folder.toString();
    }
}
