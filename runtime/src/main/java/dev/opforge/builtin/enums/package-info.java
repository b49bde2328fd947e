/** The enums of the builtin types. */
package dev.opforge.builtin.enums;
