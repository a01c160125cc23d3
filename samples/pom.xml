<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.jounce</groupId>
    <artifactId>jounce-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>jounce-samples</artifactId>
  <description>Examples of the libraries at work</description>

  <dependencies>
    <dependency>
      <groupId>dev.jounce</groupId>
      <artifactId>jounce-ecs</artifactId>
    </dependency>
    <dependency>
      <groupId>org.jocl</groupId>
      <artifactId>jocl</artifactId>
    </dependency>
    <!-- Optional, since Libbulletjme, which the benchmarks use, has classes of the same names. -->
    <dependency>
      <groupId>org.jmonkeyengine</groupId>
      <artifactId>jme3-lwjgl3</artifactId>
      <version>3.8.1-stable</version>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>dev.jounce</groupId>
      <artifactId>jounce-scene</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.jounce</groupId>
      <artifactId>jounce-gpu-solver</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <argLine>--add-modules=jdk.incubator.vector --enable-native-access=ALL-UNNAMED ${test.flags}</argLine>
        </configuration>
      </plugin>
      <!-- Gathers the jars that the command line adds when it opens a window. -->
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>copy-dependencies</goal>
            </goals>
            <configuration>
              <includeGroupIds>org.jmonkeyengine,org.lwjgl</includeGroupIds>
              <outputDirectory>${project.build.directory}/window</outputDirectory>
              <!-- So that a new version replaces the old. -->
              <stripVersion>true</stripVersion>
              <overWriteReleases>true</overWriteReleases>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
