<?xml version="1.0" encoding="UTF-8"?>
<!-- A user's project. .ci/packages copies it elsewhere and builds it against the installed jar. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>example</groupId>
  <artifactId>consumer</artifactId>
  <version>1</version>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <maven.compiler.failOnWarning>true</maven.compiler.failOnWarning>
    <kifukit.classifier/>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.github.kifukit</groupId>
      <artifactId>kifukit</artifactId>
      <version>${kifukit.version}</version>
      <classifier>${kifukit.classifier}</classifier>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.13.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <version>3.3.1</version>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.8.1</version>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>old-antlr</id>
      <properties>
        <kifukit.classifier>shaded</kifukit.classifier>
      </properties>
      <dependencies>
        <dependency>
          <groupId>org.antlr</groupId>
          <artifactId>antlr4-runtime</artifactId>
          <version>4.9.3</version>
        </dependency>
      </dependencies>
    </profile>
  </profiles>
</project>
