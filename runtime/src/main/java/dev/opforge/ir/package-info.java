/** Ops, regions, blocks and values, and the context that owns them. */
package dev.opforge.ir;
