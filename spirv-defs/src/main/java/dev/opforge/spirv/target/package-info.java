/** Versions, capabilities and extensions: what a target offers, and what a module needs. */
package dev.opforge.spirv.target;
