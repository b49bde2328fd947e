/** What the generated tests of SPIR-V ops, and of extensions' ops, run on. */
package dev.opforge.spirv.testing;
