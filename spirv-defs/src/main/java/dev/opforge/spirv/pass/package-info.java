/** The passes of the {@code spirv} dialect. */
package dev.opforge.spirv.pass;
