/** The verifier. */
package dev.opforge.verify;
