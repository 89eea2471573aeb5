<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>course</groupId>
  <artifactId>homework</artifactId>
  <version>1</version>

  <properties>
    <maven.compiler.release>{{java}}</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <version>6.1.3</version>
      <scope>test</scope>
    </dependency>
    <!-- Listed first, so that it is used in place of the part of it that arbiter-check.jar holds. -->
    <dependency>
      <groupId>org.junit.platform</groupId>
      <artifactId>junit-platform-launcher</artifactId>
      <version>6.1.3</version>
      <scope>test</scope>
    </dependency>
    <!-- For CasesTest only. Your own classes must not use it: it is not there when they are graded. -->
    <dependency>
      <groupId>arbiter</groupId>
      <artifactId>arbiter-check</artifactId>
      <version>1</version>
      <scope>system</scope>
      <systemPath>${project.basedir}/lib/arbiter-check.jar</systemPath>
    </dependency>
{{#libraries}}
    <dependency>
      <groupId>course</groupId>
      <artifactId>library-{{-index}}</artifactId>
      <version>1</version>
      <scope>system</scope>
      <systemPath>${project.basedir}/assignment/libraries/{{.}}</systemPath>
    </dependency>
{{/libraries}}
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <version>3.5.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.16.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.6.1</version>
        <configuration>
          <trimStackTrace>true</trimStackTrace>
          <statelessTestsetReporter implementation="org.apache.maven.plugin.surefire.extensions.junit5.JUnit5Xml30StatelessReporter">
            <usePhrasedTestCaseMethodName>true</usePhrasedTestCaseMethodName>
          </statelessTestsetReporter>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
