/** Located errors, and the exception that carries them. */
package dev.opforge.diagnostic;
