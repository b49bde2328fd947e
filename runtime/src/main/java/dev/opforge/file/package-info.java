/** Writing files safely. */
package dev.opforge.file;
