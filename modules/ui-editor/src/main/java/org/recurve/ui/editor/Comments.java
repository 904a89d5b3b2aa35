package org.recurve.ui.editor;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The comments of a project file, which printing its definition would lose. Each belongs to the tag on its line, or else
 * to the next tag. Where that tag is gone, its comments go above the next one that is left.
 */
record Comments(List<Place> places) {
    static final Comments NONE = new Comments(List.of());

    /** In well-formed XML a {@code <} always begins one of these. */
    private static final Pattern MARKUP = Pattern.compile(
            "(?<comment><!--.*?-->)|<!\\[CDATA\\[.*?]]>|<\\?.*?\\?>"
                    + "|<(?<name>/?[\\w.:-]+)(?<attributes>(?:[^>\"']++|\"[^\"]*+\"|'[^']*+')*+)>",
            Pattern.DOTALL);

    private static final Pattern IDENTITY = Pattern.compile("\\b(?:key|file|name)\\s*=\\s*([\"'])(.*?)\\1");
    private static final String END = "";

    /** A tag, known by its name, what it is about and its number among those alike, with its comments. */
    record Place(String tag, List<String> above, List<String> beside) {}

    /** Where a tag begins in a text. */
    private record Tag(String id, int start) {}

    /** Finds those of a well-formed text. */
    static Comments in(String text) {
        if (!text.contains("<!--")) {
            return NONE;
        }
        List<Tag> tags = tags(text);
        List<Place> places = tags.stream()
                .map(tag -> new Place(tag.id(), new ArrayList<>(), new ArrayList<>()))
                .toList();
        int next = 0;
        for (Matcher markup = MARKUP.matcher(text); markup.find(); ) {
            while (tags.get(next).start() < markup.start()) {
                next++;
            }
            if (markup.group("comment") != null) {
                boolean sameLine = next > 0 && tags.get(next - 1).start() > text.lastIndexOf('\n', markup.start());
                (sameLine ? places.get(next - 1).beside() : places.get(next).above()).add(markup.group());
            }
        }
        return new Comments(places);
    }

    /** Returns a printed text, in which each element begins a line, with these comments put back. */
    String into(String printed) {
        if (places.isEmpty()) {
            return printed;
        }
        List<Tag> tags = tags(printed);
        Map<String, Place> kept = among(tags);
        StringBuilder text = new StringBuilder();
        int copied = 0;
        for (int i = 0; i < tags.size(); i++) {
            Tag tag = tags.get(i);
            Place place = kept.get(tag.id());
            if (place != null) {
                int line = printed.lastIndexOf('\n', tag.start() - 1) + 1;
                String indent = printed.substring(line, tag.start());
                text.append(printed, copied, line);
                place.above()
                        .forEach(comment -> text.append(indent).append(comment).append('\n'));
                copied = i + 1 < tags.size()
                        ? printed.lastIndexOf('\n', tags.get(i + 1).start() - 1)
                        : tag.start();
                text.append(printed, line, copied);
                place.beside().forEach(comment -> text.append(' ').append(comment));
            }
        }
        return text.append(printed, copied, printed.length()).toString();
    }

    /** Returns the places of the tags that are left, with the comments of those that are not. */
    private Map<String, Place> among(List<Tag> tags) {
        Set<String> left = tags.stream().map(Tag::id).collect(Collectors.toSet());
        Map<String, Place> kept = new HashMap<>();
        List<String> above = new ArrayList<>();
        for (Place place : places) {
            above.addAll(place.above());
            if (left.contains(place.tag())) {
                kept.put(place.tag(), new Place(place.tag(), List.copyOf(above), place.beside()));
                above.clear();
            } else {
                above.addAll(place.beside());
            }
        }
        return kept;
    }

    /** Returns the start tags, the end tags of elements that hold others, and the end of the text. */
    private static List<Tag> tags(String text) {
        List<Tag> tags = new ArrayList<>();
        Map<String, Integer> counts = new HashMap<>();
        String previous = "";
        for (Matcher markup = MARKUP.matcher(text); markup.find(); ) {
            String name = markup.group("name");
            if (name != null) {
                if (!name.equals("/" + previous)) {
                    Matcher about = IDENTITY.matcher(markup.group("attributes"));
                    String id = name + (about.find() ? " " + about.group(2) : "");
                    tags.add(new Tag(id + " " + counts.merge(id, 1, Integer::sum), markup.start()));
                }
                previous = name;
            }
        }
        tags.add(new Tag(END, text.length()));
        return tags;
    }
}
