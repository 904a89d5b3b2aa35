package org.recurve.trajectory;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.recurve.api.Course;
import org.recurve.api.Lesson;
import org.recurve.api.Network;
import org.recurve.api.Outcome;
import org.recurve.api.Score;
import org.recurve.api.Task;
import org.recurve.api.Trainer;

/** A course whose pupil changes nothing and makes only the first of several attempts. It notes what it is given. */
public record Idle(Network start, List<Lesson> lessons, List<Network> offered) implements Course {
    /** Has a task teach such a course. */
    public static Idle taught(Task task, Network start) {
        Idle course = new Idle(start, new ArrayList<>(), new ArrayList<>());
        task.teach(course);
        return course;
    }

    @Override
    public long seed() {
        return 1;
    }

    @Override
    public double goal() {
        return 0;
    }

    @Override
    public Trainer.Needs needs() {
        return Trainer.Needs.LOSSES;
    }

    @Override
    public Outcome learn(Lesson lesson) {
        lessons.add(lesson);
        return new Outcome(lesson.start(), lesson.objective().loss(lesson.start()), Outcome.Exit.TARGET);
    }

    @Override
    public Score offer(Network network) {
        offered.add(network);
        return Score.of(1);
    }

    @Override
    public void offer(Network network, Score score) {
        offered.add(network);
    }

    @Override
    public <T> List<T> together(List<Function<Course, T>> parts) {
        return List.of(parts.get(0).apply(this));
    }
}
