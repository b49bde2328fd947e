package dev.opforge.generator.link;

/**
 * A file of definitions.
 *
 * @param library the dependency that ships it, or empty if it is this project's
 * @param path its path inside the folder of definitions, with '/' between names
 * @param displayName how errors name it
 * @param content its bytes
 */
public record SourceFile(String library, String path, String displayName, byte[] content) {}
