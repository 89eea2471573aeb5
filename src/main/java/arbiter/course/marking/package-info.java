/** The marking page: a server on loopback over a results folder. */
package arbiter.course.marking;
