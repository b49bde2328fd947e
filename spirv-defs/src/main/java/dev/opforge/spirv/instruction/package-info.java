/** What generated encoders and decoders call. */
package dev.opforge.spirv.instruction;
