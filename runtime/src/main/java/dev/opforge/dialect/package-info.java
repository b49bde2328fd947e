/** The descriptors of dialects, ops and attributes, which generated code fills in. */
package dev.opforge.dialect;
