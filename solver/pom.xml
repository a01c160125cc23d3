<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.jounce</groupId>
    <artifactId>jounce-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>jounce-solver</artifactId>
  <description>Colouring, lanes, the CPU back ends and worker scheduling</description>

  <dependencies>
    <dependency>
      <groupId>dev.jounce</groupId>
      <artifactId>jounce-native-layout</artifactId>
    </dependency>
    <!-- Only runs the generator below, so users never get it. -->
    <dependency>
      <groupId>dev.jounce</groupId>
      <artifactId>jounce-kernels</artifactId>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <properties>
    <kernels.directory>${project.build.directory}/generated-sources/kernels</kernels.directory>
  </properties>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>generate-kernels</id>
            <phase>generate-sources</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>${build.java}</executable>
              <classpathScope>compile</classpathScope>
              <arguments>
                <argument>-XX:TieredStopAtLevel=1</argument>
                <argument>-classpath</argument>
                <classpath/>
                <argument>dev.jounce.kernels.Generate</argument>
                <argument>${kernels.directory}</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>build-helper-maven-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>add-source</goal>
            </goals>
            <configuration>
              <sources>
                <source>${kernels.directory}</source>
              </sources>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
