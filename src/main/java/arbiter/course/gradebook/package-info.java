/** The instructor's spreadsheets: marks by hand, the roster, lateness, and the platforms' gradebooks. */
package arbiter.course.gradebook;
