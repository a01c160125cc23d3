<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.jounce</groupId>
    <artifactId>jounce-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>jounce-gpu-solver</artifactId>
  <description>The solver's OpenCL back end</description>

  <dependencies>
    <dependency>
      <groupId>dev.jounce</groupId>
      <artifactId>jounce-solver</artifactId>
    </dependency>
    <dependency>
      <groupId>org.jocl</groupId>
      <artifactId>jocl</artifactId>
    </dependency>
    <!-- Only runs the generator below, so users never get it. -->
    <dependency>
      <groupId>dev.jounce</groupId>
      <artifactId>jounce-kernels</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.jounce</groupId>
      <artifactId>jounce-scene</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <properties>
    <kernels.directory>${project.build.directory}/generated-resources/kernels</kernels.directory>
  </properties>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <resource>
        <directory>${kernels.directory}</directory>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>generate-kernels</id>
            <phase>generate-resources</phase>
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
                <argument>opencl</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <argLine>--enable-native-access=ALL-UNNAMED ${test.flags}</argLine>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
