/** The module and the cast that conversions leave behind. */
package dev.opforge.builtin.op;
