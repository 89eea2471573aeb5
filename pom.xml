<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>arbiter</groupId>
  <artifactId>arbiter</artifactId>
  <version>1.1.0</version>
  <name>Arbiter</name>
  <description>A grading harness for board-game programming assignments</description>
  <licenses>
    <license><name>MIT</name></license>
  </licenses>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <project.build.outputTimestamp>2026-01-01T00:00:00Z</project.build.outputTimestamp>
    <!-- The tests start many short-lived JVMs, which a second JIT tier would compete with. -->
    <argLine>-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-OmitStackTraceInFastThrow</argLine>
    <junit.version>6.1.3</junit.version>
    <errorprone.flags>-Xplugin:ErrorProne -Xep:StringSplitter:OFF -Xep:MissingSummary:OFF -Xep:EnumOrdinal:OFF -Xep:LoopOverCharArray:OFF</errorprone.flags>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>org.junit</groupId><artifactId>junit-bom</artifactId><version>${junit.version}</version>
        <type>pom</type><scope>import</scope>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency><groupId>org.junit.jupiter</groupId><artifactId>junit-jupiter</artifactId></dependency>
    <dependency><groupId>org.junit.jupiter</groupId><artifactId>junit-jupiter-engine</artifactId></dependency>
    <dependency><groupId>org.junit.platform</groupId><artifactId>junit-platform-launcher</artifactId></dependency>
    <dependency><groupId>org.junit.platform</groupId><artifactId>junit-platform-reporting</artifactId></dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter-api</artifactId>
    </dependency>
    <dependency>
      <groupId>org.junit.platform</groupId>
      <artifactId>junit-platform-engine</artifactId>
    </dependency>
    <dependency>
      <groupId>org.junit.platform</groupId>
      <artifactId>junit-platform-commons</artifactId>
    </dependency>
    <dependency>
      <groupId>me.tongfei</groupId>
      <artifactId>progressbar</artifactId>
      <version>0.10.2</version>
    </dependency>
    <dependency><groupId>commons-io</groupId><artifactId>commons-io</artifactId><version>2.22.0</version></dependency>
    <dependency><groupId>org.yaml</groupId><artifactId>snakeyaml</artifactId><version>2.7</version></dependency>
    <dependency><groupId>info.picocli</groupId><artifactId>picocli</artifactId><version>4.7.7</version></dependency>
    <dependency><groupId>com.google.code.gson</groupId><artifactId>gson</artifactId><version>2.15.0</version></dependency>
    <dependency><groupId>org.apache.commons</groupId><artifactId>commons-csv</artifactId><version>1.14.1</version></dependency>
    <dependency><groupId>org.apache.commons</groupId><artifactId>commons-compress</artifactId><version>1.28.0</version></dependency>
    <dependency><groupId>org.apache.commons</groupId><artifactId>commons-text</artifactId><version>1.15.0</version></dependency>
    <dependency><groupId>org.apache.commons</groupId><artifactId>commons-lang3</artifactId><version>3.22.0</version></dependency>
    <dependency><groupId>commons-codec</groupId><artifactId>commons-codec</artifactId><version>1.23.0</version></dependency>
    <dependency><groupId>com.ibm.icu</groupId><artifactId>icu4j</artifactId><version>77.1</version></dependency>
    <dependency><groupId>org.ow2.asm</groupId><artifactId>asm</artifactId><version>9.11.1</version></dependency>
    <dependency><groupId>org.ow2.asm</groupId><artifactId>asm-tree</artifactId><version>9.11.1</version></dependency>
    <dependency><groupId>org.ow2.asm</groupId><artifactId>asm-analysis</artifactId><version>9.11.1</version></dependency>
    <dependency><groupId>org.ow2.asm</groupId><artifactId>asm-commons</artifactId><version>9.11.1</version></dependency>
    <dependency><groupId>org.eclipse.jgit</groupId><artifactId>org.eclipse.jgit</artifactId><version>7.8.1.202611041320-r</version></dependency>
    <dependency><groupId>org.slf4j</groupId><artifactId>slf4j-nop</artifactId><version>2.0.18</version></dependency>
    <dependency><groupId>org.dhatim</groupId><artifactId>fastexcel-reader</artifactId><version>0.19.0</version></dependency>
    <dependency><groupId>com.samskivert</groupId><artifactId>jmustache</artifactId><version>1.16</version></dependency>
    <dependency><groupId>com.formdev</groupId><artifactId>flatlaf</artifactId><version>3.8</version></dependency>
    <dependency><groupId>org.webjars</groupId><artifactId>highlightjs</artifactId><version>11.11.1</version></dependency>
    <dependency><groupId>org.jspecify</groupId><artifactId>jspecify</artifactId><version>1.0.1</version></dependency>
    <dependency><groupId>org.apiguardian</groupId><artifactId>apiguardian-api</artifactId><version>1.1.2</version></dependency>
    <!-- Commons CSV is annotated with these, and -Xlint:all wants to see them. -->
    <dependency><groupId>com.github.spotbugs</groupId><artifactId>spotbugs-annotations</artifactId><version>4.9.8</version><scope>provided</scope></dependency>

    <dependency>
      <groupId>org.pitest</groupId>
      <artifactId>pitest</artifactId>
      <version>1.30.2</version>
      <scope>test</scope>
    </dependency>
    <dependency><groupId>org.seleniumhq.selenium</groupId><artifactId>selenium-chrome-driver</artifactId><version>4.35.0</version><scope>test</scope></dependency>
    <dependency><groupId>com.fasterxml.jackson.core</groupId><artifactId>jackson-databind</artifactId><version>2.23.0</version><scope>test</scope></dependency>
    <dependency><groupId>org.assertj</groupId><artifactId>assertj-core</artifactId><version>3.27.7</version><scope>test</scope></dependency>
    <dependency><groupId>com.tngtech.archunit</groupId><artifactId>archunit</artifactId><version>1.5.1</version><scope>test</scope></dependency>
  </dependencies>

  <build>
    <finalName>arbiter</finalName>
    <resources>
      <resource><directory>src/main/resources</directory></resource>
      <resource>
        <directory>.</directory>
        <targetPath>bundled</targetPath>
        <includes>
          <include>rubric.yaml</include><include>testcases/**</include><include>handout/**</include>
          <include>assignments/**</include><include>examples/**</include><include>schemas/**</include>
        </includes>
      </resource>
      <resource><directory>src/main/java/arbiter/api</directory><targetPath>bundled/api</targetPath></resource>
    </resources>
    <plugins>
      <plugin><artifactId>maven-resources-plugin</artifactId><version>3.5.0</version></plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.16.0</version>
        <configuration>
          <!-- Linking string concatenation at run time would cost each worker JVM a third of its start-up. -->
          <compilerArgs><arg>-XDstringConcat=inline</arg></compilerArgs>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.6.1</version>
        <!-- The window and containment tests spend most of their time waiting. -->
        <configuration><forkCount>2</forkCount></configuration>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <version>3.5.1</version>
        <executions>
          <execution>
            <id>default-jar</id>
            <configuration><forceCreation>true</forceCreation></configuration>
          </execution>
          <execution>
            <id>api</id>
            <goals><goal>jar</goal></goals>
            <configuration>
              <classifier>api</classifier>
              <includes><include>arbiter/api/**</include></includes>
              <archive><addMavenDescriptor>false</addMavenDescriptor></archive>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <version>3.6.2</version>
        <executions>
          <execution>
            <goals><goal>shade</goal></goals>
            <configuration>
              <createDependencyReducedPom>false</createDependencyReducedPom>
              <filters>
                <filter>
                  <artifact>com.ibm.icu:icu4j</artifact>
                  <includes><include>com/ibm/icu/text/Charset*</include><include>LICENSE</include></includes>
                </filter>
                <filter>
                  <artifact>org.webjars:highlightjs</artifact>
                  <includes><include>**/highlight.min.js</include></includes>
                </filter>
                <filter>
                  <artifact>*:*</artifact>
                  <excludes><exclude>**/module-info.class</exclude><exclude>META-INF/MANIFEST.MF</exclude><exclude>META-INF/ECLIPSE_.*</exclude></excludes>
                </filter>
              </filters>
              <transformers>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ServicesResourceTransformer"/>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ApacheNoticeResourceTransformer"/>
                <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer">
                  <resource>META-INF/LICENSE</resource>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer">
                  <resource>META-INF/LICENSE.txt</resource>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer">
                  <resource>META-INF/LICENSE.md</resource>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer">
                  <resource>META-INF/LICENSE-notice.md</resource>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer">
                  <mainClass>arbiter.cli.Main</mainClass>
                  <manifestEntries>
                    <Implementation-Version>${project.version}</Implementation-Version>
                    <Enable-Native-Access>ALL-UNNAMED</Enable-Native-Access>
                  </manifestEntries>
                </transformer>
              </transformers>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <version>3.2.0</version>
        <dependencies>
          <dependency><groupId>com.guardsquare</groupId><artifactId>proguard-base</artifactId><version>7.10.0</version></dependency>
        </dependencies>
        <executions>
          <execution>
            <id>kit-classes</id>
            <phase>package</phase>
            <goals><goal>run</goal></goals>
            <configuration>
              <target>
                <!-- ProGuard must see the JDK's classes, and some JDKs have no jmods for it to read. -->
                <exec executable="${java.home}/bin/jimage" failonerror="true">
                  <arg value="extract"/>
                  <arg value="--dir=${project.build.directory}/jdk"/>
                  <arg value="--include=regex:/[^/]+/(java|javax|org|com/sun/source|com/sun/net)/.*"/>
                  <arg value="${java.home}/lib/modules"/>
                </exec>
                <presetdef name="proguard">
                  <java classname="proguard.ProGuard" classpathref="maven.plugin.classpath" fork="true" failonerror="true" dir="src/main/proguard">
                    <jvmarg value="-XX:TieredStopAtLevel=1"/>
                    <sysproperty key="target" value="${project.build.directory}"/>
                  </java>
                </presetdef>
                <parallel>
                  <proguard><arg value="@plain.pro"/></proguard>
                  <proguard><arg value="@jupiter.pro"/></proguard>
                </parallel>
                <delete dir="${project.build.directory}/jdk"/>
                <zip destfile="${project.build.directory}/arbiter.jar" update="true" modificationtime="${project.build.outputTimestamp}">
                  <zipfileset dir="${project.build.directory}/kit" prefix="bundled/kit"/>
                </zip>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <version>3.6.1</version>
        <configuration><classesDirectory>${project.build.outputDirectory}</classesDirectory></configuration>
        <executions>
          <execution><goals><goal>integration-test</goal><goal>verify</goal></goals></execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- The formatter, linter, type checks and the check of promised types. The launchers build with -Dquick, which leaves them out. -->
    <profile>
      <id>checks</id>
      <activation><property><name>!quick</name></property></activation>
      <build>
        <plugins>
          <plugin>
            <groupId>com.diffplug.spotless</groupId>
            <artifactId>spotless-maven-plugin</artifactId>
            <version>3.11.0</version>
            <configuration>
              <java>
                <includes>
                  <include>src/*/java/**/*.java</include>
                  <include>examples/**/*.java</include>
                  <include>assignments/**/*.java</include>
                </includes>
                <palantirJavaFormat><version>2.103.0</version></palantirJavaFormat>
              </java>
            </configuration>
            <executions>
              <execution><phase>validate</phase><goals><goal>check</goal></goals></execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <configuration>
              <showWarnings>true</showWarnings>
              <compilerArgs combine.children="append">
                <arg>-Werror</arg>
                <arg>-XDcompilePolicy=simple</arg>
                <arg>--should-stop=ifError=FLOW</arg>
              </compilerArgs>
              <annotationProcessorPaths>
                <path><groupId>com.google.errorprone</groupId><artifactId>error_prone_core</artifactId><version>2.42.0</version></path>
                <path><groupId>com.uber.nullaway</groupId><artifactId>nullaway</artifactId><version>0.14.4</version></path>
              </annotationProcessorPaths>
            </configuration>
            <executions>
              <execution>
                <id>default-compile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>-Xlint:all</arg>
                    <arg>${errorprone.flags} -Xep:NullAway:ERROR -XepOpt:NullAway:AnnotatedPackages=arbiter -XepOpt:NullAway:ExcludedFieldAnnotations=picocli.CommandLine.Spec,picocli.CommandLine.Parameters,picocli.CommandLine.Option</arg>
                  </compilerArgs>
                </configuration>
              </execution>
              <execution>
                <id>default-testCompile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>${errorprone.flags} -Xep:NullAway:OFF -XepOpt:NullAway:AnnotatedPackages=arbiter</arg>
                  </compilerArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <!-- Students' and instructors' code must still compile and link. The baseline holds just the promised types. -->
          <plugin>
            <groupId>com.github.siom79.japicmp</groupId>
            <artifactId>japicmp-maven-plugin</artifactId>
            <version>0.23.1</version>
            <configuration>
              <oldVersion><file><path>${project.basedir}/src/test/resources/release-2/promised.jar</path></file></oldVersion>
              <newVersion><file><path>${project.build.directory}/arbiter.jar</path></file></newVersion>
              <parameter>
                <includes><include>arbiter.api</include><include>arbiter.adapter</include><include>arbiter.game</include><include>arbiter.game.model</include><include>arbiter.io.Message</include></includes>
                <includeExclusively>true</includeExclusively>
                <onlyModified>true</onlyModified>
                <breakBuildOnBinaryIncompatibleModifications>true</breakBuildOnBinaryIncompatibleModifications>
                <breakBuildOnSourceIncompatibleModifications>true</breakBuildOnSourceIncompatibleModifications>
              </parameter>
            </configuration>
            <executions>
              <execution><id>promised</id><phase>verify</phase><goals><goal>cmp</goal></goals></execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
    <!-- Measures the Xiangqi cases against the Xiangqi rules; see bench/run. -->
    <profile>
      <id>mutation</id>
      <build>
        <plugins>
          <plugin>
            <groupId>org.pitest</groupId>
            <artifactId>pitest-maven</artifactId>
            <version>1.30.2</version>
            <dependencies>
              <dependency><groupId>org.pitest</groupId><artifactId>pitest-junit5-plugin</artifactId><version>1.2.3</version></dependency>
            </dependencies>
            <configuration>
              <targetClasses>
                <param>arbiter.games.xiangqi.Xiangqi</param>
                <param>arbiter.games.xiangqi.XiangqiMoves</param>
                <param>arbiter.games.xiangqi.XiangqiThreats</param>
                <param>arbiter.game.Referee</param>
                <param>arbiter.game.chesslike.ChessLike</param>
                <param>arbiter.game.ReferenceGame</param>
                <param>arbiter.games.xiangqi.CourseBoard</param>
                <param>arbiter.games.xiangqi.CourseFiles</param>
              </targetClasses>
              <!-- No call of Game reaches these: they serve the window, the case generator and the catalogue. -->
              <excludedMethods>
                <param>name</param><param>plausible</param><param>rules</param><param>history</param><param>replace</param>
                <param>*Extension</param><param>flaw</param><param>step</param><param>numbers</param>
                <param>*moveFile*</param><param>*Fen</param>
              </excludedMethods>
              <targetTests><param>arbiter.bench.CasesAlone</param></targetTests>
              <outputFormats><param>HTML</param><param>CSV</param></outputFormats>
              <timeoutConstant>15000</timeoutConstant>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
