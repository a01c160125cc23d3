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
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <argLine>--add-modules=jdk.incubator.vector --enable-native-access=ALL-UNNAMED ${test.flags}</argLine>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
