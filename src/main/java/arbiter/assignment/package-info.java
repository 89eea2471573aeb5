/** What an assignment is: tasks, cases, and the answers that the reference gives. */
package arbiter.assignment;
