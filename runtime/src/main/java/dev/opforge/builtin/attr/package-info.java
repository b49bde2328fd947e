/** Numbers, strings, arrays, dictionaries and the other attributes that all dialects share. */
package dev.opforge.builtin.attr;
