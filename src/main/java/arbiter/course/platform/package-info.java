/** Marks by hand: what markers entered in the page or on a form, and what it comes to. */
package arbiter.course.platform;
