/** Builds modules from Java, without ids, block arguments, interface lists or capability lists. */
package dev.opforge.spirv.build;
