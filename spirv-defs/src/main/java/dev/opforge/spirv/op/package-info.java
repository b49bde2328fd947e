/** SPIR-V's ops: a class for each, and an interface for each family. */
package dev.opforge.spirv.op;
