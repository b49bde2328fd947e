/** Passes and pipelines. */
package dev.opforge.pass;
