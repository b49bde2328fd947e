<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>com.example</groupId>
  <artifactId>money-dialect</artifactId>
  <version>1.0</version>
  <description>A small dialect with a type, hooks, a pattern, a pass and generated tests.</description>

  <properties>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <maven.compiler.release>17</maven.compiler.release>
    <opforge.version>0.1.0-SNAPSHOT</opforge.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.opforge</groupId>
      <artifactId>opforge-runtime</artifactId>
      <version>${opforge.version}</version>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <version>5.14.5</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>dev.opforge</groupId>
        <artifactId>opforge-maven-plugin</artifactId>
        <version>${opforge.version}</version>
        <executions>
          <execution>
            <goals>
              <goal>generate</goal>
              <goal>generate-tests</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <!-- Maven 3.8 would pick versions that predate Java 17 and JUnit 5. -->
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.14.1</version>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.5.4</version>
      </plugin>
    </plugins>
  </build>
</project>
