/** Integers, floats, vectors and the other types that all dialects share. */
package dev.opforge.builtin.type;
