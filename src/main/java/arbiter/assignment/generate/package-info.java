/** Makes cases out of random play. */
package arbiter.assignment.generate;
