/** Pictures of students' own windows: evidence for a marker, and never a score. */
package arbiter.course.screens;
