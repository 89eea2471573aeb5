/** What is handed out: the students' kit, a copy of an assignment to edit, and the example class. */
package arbiter.kit;
