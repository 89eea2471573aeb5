/** What joins a course's own interface for students to the grader. It runs in the worker. */
package arbiter.adapter;
