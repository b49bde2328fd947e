/** The reader and writer of MLIR's text. */
package dev.opforge.text;
