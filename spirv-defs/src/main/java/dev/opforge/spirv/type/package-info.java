/** SPIR-V's types. */
package dev.opforge.spirv.type;
