/** SPIR-V's attributes. */
package dev.opforge.spirv.attr;
