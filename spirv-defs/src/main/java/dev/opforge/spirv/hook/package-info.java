/** The rules and syntax that the YAML leaves to Java. */
package dev.opforge.spirv.hook;
