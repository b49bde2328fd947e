/** The registry of the {@code builtin} dialect, which every context loads. */
package dev.opforge.builtin;
