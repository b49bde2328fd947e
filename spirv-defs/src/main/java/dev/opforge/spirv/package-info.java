/** Reading and writing SPIR-V binaries, and the registry of the {@code spirv} dialect. */
package dev.opforge.spirv;
