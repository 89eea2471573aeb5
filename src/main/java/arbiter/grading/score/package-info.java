/** The one result behind every output, in the shape of its JSON file, and how it is scored. */
package arbiter.grading.score;
