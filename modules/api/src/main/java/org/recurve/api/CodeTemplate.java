package org.recurve.api;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Fills the template of an exported source file. {@code @key@} stands for a value, and a line that begins with {@code
 * [tag]} is kept only if that tag is given. Values are never read again, so a user's text cannot name a key.
 */
public final class CodeTemplate {
    private static final Pattern TAGGED = Pattern.compile("\\[([a-z]+)] ?(.*)");
    private static final Pattern KEY = Pattern.compile("@(\\w+)@");

    private CodeTemplate() {}

    /** Returns the filled text of a resource that lies beside a class. */
    public static String fill(Class<?> owner, String resource, Set<String> tags, Map<String, ?> values) {
        StringBuilder text = new StringBuilder();
        read(owner, resource).lines().forEach(line -> {
            Matcher tagged = TAGGED.matcher(line);
            if (!tagged.matches()) {
                text.append(line).append('\n');
            } else if (tags.contains(tagged.group(1))) {
                text.append(tagged.group(2)).append('\n');
            }
        });
        return KEY.matcher(text)
                .replaceAll(
                        key -> Matcher.quoteReplacement(Objects.requireNonNull(values.get(key.group(1)), key.group())
                                .toString()));
    }

    private static String read(Class<?> owner, String resource) {
        try (InputStream in = Objects.requireNonNull(owner.getResourceAsStream(resource), resource)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
