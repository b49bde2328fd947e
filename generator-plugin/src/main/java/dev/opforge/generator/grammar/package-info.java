/**
 * Keeps SPIR-V definitions in step with the Khronos grammars: reports where they differ, and adds
 * what the YAML lacks.
 */
package dev.opforge.generator.grammar;
